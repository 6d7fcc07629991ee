/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 */
function add(parent, tag, attributes = {}) {
  const child = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  return child;
}

/**
 * A chart that sweeps from left to right, as a heart monitor does.
 * @param {Element} svg
 * @param {[number, string][]} marks labelled values, from the lowest up
 * @param {number} seconds the time that one sweep takes
 * @returns {() => (time: number, value: number) => void} adds a line, and gives the function that extends it
 */
export function chart(svg, marks, seconds) {
  const [least, most] = [marks[0][0], marks[marks.length - 1][0]];
  const y = (/** @type {number} */ value) => 112 - 96 * Math.min(Math.max((value - least) / (most - least), 0), 1);
  for (const [value, label] of marks) {
    add(svg, "line", { x2: "100%", y1: y(value), y2: y(value) });
    add(svg, "text", { y: y(value) - 3 }).textContent = label;
  }
  return () => {
    const line = add(svg, "polyline");
    let [points, last] = ["", 0];
    return (time, value) => {
      const x = ((time / seconds) % 1) * svg.clientWidth;
      if (x < last) points = "";
      points += ` ${x.toFixed(1)},${y(value).toFixed(1)}`;
      last = x;
      line.setAttribute("points", points);
    };
  };
}
