// Writes web/terrain/feet.js from PROJ's copy of the EPSG registry. It needs sqlite3.
// Usage: node tools/terrain/feet.js /usr/share/proj/proj.db
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** @param {string} unitCodes */
function ranges(unitCodes) {
  const query = `select distinct cast(crs.code as int) from (
      select auth_name, code, coordinate_system_code from projected_crs union
      select auth_name, code, coordinate_system_code from vertical_crs) crs
    join axis using (coordinate_system_code)
    where crs.auth_name = 'EPSG' and axis.auth_name = 'EPSG' and uom_code in (${unitCodes}) order by 1`;
  const codes = execFileSync("sqlite3", [process.argv[2], query], { encoding: "utf8" }).trim().split("\n").map(Number);
  const inRun = (/** @type {number} */ code) => codes.includes(code - 1) && codes.includes(code + 1);
  const text = codes.map((code) => (inRun(code) ? "-" : code)).join(" ");
  return text.replace(/( -)+ /g, "-").replace(/(.{1,116})( |$)/g, "\n    $1");
}

writeFileSync(
  "web/terrain/feet.js",
  `// The EPSG codes of the coordinate systems that are in feet, as tools/terrain/feet.js lists them.
export const systemsInFeet = {
  feet: \`${ranges("9002, 9005, 9041, 9094")}\`,
  "us-feet": \`${ranges("9003")}\`,
};
`,
);
