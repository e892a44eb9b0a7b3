// The fragment as a screen and its keys. A plus is a plus, so URLSearchParams needs help.
export function parse(fragment) {
  const [screen, ...query] = fragment.replace(/^#/, "").split("?");
  const params = new URLSearchParams(query.join("?").replaceAll("+", "%2B"));
  return { screen: screen || "hand", params };
}

// One character more than Python takes in a box for a range, or in another. So a huge paste is still
// refused as too long, without making a huge address.
const longest = (key) => (key === "p" || key === "range" ? 65_537 : 10_001);
const shortened = ([key, text]) => [key, String(text).slice(0, longest(key))];

export function format(screen, pairs) {
  const query = String(new URLSearchParams([...pairs].map(shortened)))
    .replaceAll("+", "%20")
    .replace(/%(2B|2C|3A)/g, decodeURIComponent);
  return query ? `#${screen}?${query}` : `#${screen}`;
}
