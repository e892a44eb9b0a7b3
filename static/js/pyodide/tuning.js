/** An `fsInit` option for `loadPyodide`, which has Python run sitecustomize.py as it starts. */
export function tuning() {
  const source = fetch(new URL("./sitecustomize.py", import.meta.url));
  return async (files, { sitePackages }) => {
    files.writeFile(`${sitePackages}/sitecustomize.py`, await (await source).text());
  };
}
