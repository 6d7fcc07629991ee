import { readdirSync, readFileSync } from "node:fs";

const paths = [
  "README.md",
  "CONTRIBUTING.md",
  "examples/README.md",
  ...readdirSync("docs").map((name) => `docs/${name}`),
];

export const pages = paths
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** Every fenced sample of one language in the docs. */
export const samples = (language) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code], i) => ({
      name: `${path}: ${language} sample ${i + 1}`,
      code,
    })),
  );
