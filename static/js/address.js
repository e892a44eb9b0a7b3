// The fragment as a screen and its keys. A plus is a plus, so URLSearchParams needs help.
export function parse(fragment) {
  const [screen, ...query] = fragment.replace(/^#/, "").split("?");
  const params = new URLSearchParams(query.join("?").replaceAll("+", "%2B"));
  return { screen: screen || "hand", params };
}

export function format(screen, pairs) {
  const query = String(new URLSearchParams(pairs))
    .replaceAll("+", "%20")
    .replace(/%(2B|2C|3A)/g, decodeURIComponent);
  return query ? `#${screen}?${query}` : `#${screen}`;
}
