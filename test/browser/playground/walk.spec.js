// A seeded random walk over the playground's commands, in two tabs, checked against a plain model.
import { endOf, noReadings } from "../../../web/annotations/readings.js";
import { encodeLink } from "../../../web/link.js";
import { boxes, expect, Playground, test } from "./fixture.js";

// WALKS=20 takes that many longer walks.
const seeds = process.env.WALKS ? Array.from({ length: Number(process.env.WALKS) }, (_, i) => i + 1) : [1];
const commandCount = process.env.WALKS ? 100 : 26;

/** Springs are what the walk builds, since they can be counted. Each has a place of its own. */
const sceneOf = (caption) => ({
  ...boxes.terrain,
  width: 32,
  height: 18,
  level: 1,
  caption,
  tool: "spring",
  params: { dt: 0.25, g: 10 },
  gauges: [{ x: 3, y: 3, field: "depth" }],
});

function randomOf(seed) {
  let state = seed * 7919;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

const fresh = (name) => ({ name, springs: [], g: 10, time: 0, before: 0, lineage: {} });
const builtOf = ({ name, springs, g }) => JSON.stringify({ name, springs, g });
const isEdited = ({ springs, g }) => springs.length > 0 || g !== 10;
const seen = ({ caption, actions = [], params }) => ({
  name: caption,
  springs: actions.map(({ x }) => Math.floor(x * 2)),
  g: params.g,
});

/** A run takes the place of the one before unless it was cut short. */
const rerun = (work) => ({
  ...work,
  time: 0,
  before: work.time > 0 && work.time >= 0.9 * work.before ? work.time : work.before,
});

/** One tab: the real page, and what a person would expect of it. */
class Tab {
  past = [];
  future = [];

  /** `latest` holds the last value of each work that anybody had open, none of which may be lost. */
  constructor(eddy, latest) {
    Object.assign(this, { eddy, latest });
  }

  become(work, step) {
    if (step) [this.past, this.future] = [[...this.past, { work: this.work, step }], []];
    this.work = work;
    this.latest.set(work.lineage, work);
  }

  async travel(button, from, to) {
    const point = this[from].at(-1);
    if (!point) return;
    await this.eddy.press(button);
    this[from] = this[from].slice(0, -1);
    this[to] = [...this[to], { work: this.work, step: point.step }];
    this.become(point.step === "stroke" ? { ...point.work, g: this.work.g } : point.work);
  }

  async shown() {
    const { eddy } = this;
    const csv = await eddy.readings();
    return {
      built: JSON.stringify(seen(await eddy.scene())),
      g: Number(await eddy.page.getByLabel("Value of Gravity").inputValue()),
      caption: await eddy.page.locator("#caption span").textContent(),
      undo: await eddy.button("Undo").isEnabled(),
      redo: await eddy.button("Redo").isEnabled(),
      time: await eddy.stat("time"),
      lastReading: Math.max(...csv.map(([time]) => Number(time))),
      lastBefore: Math.max(...csv.map(([, , time = 0]) => Number(time))),
    };
  }

  async check(trail) {
    const { work, past, future } = this;
    await expect
      .poll(() => this.shown(), { message: trail, intervals: [30, 100, 300] })
      .toEqual({
        ...{ built: builtOf(work), g: work.g, caption: work.name, undo: past.length > 0, redo: future.length > 0 },
        ...{ time: work.time, lastReading: work.time, lastBefore: work.before },
      });
  }
}

for (const seed of seeds) {
  test(`no work or run is lost on a random walk, and each control is true: seed ${seed}`, async ({
    eddy,
    page,
    site,
  }) => {
    const random = randomOf(seed);
    const latest = new Map();
    let [places, names] = [0, 0];
    // Each page starts paused, so that time passes only when the walk says so.
    await page
      .context()
      .addInitScript(() =>
        document.addEventListener("readystatechange", () =>
          document.querySelector("eddy-sim")?.setAttribute("paused", ""),
        ),
      );
    const tabs = [new Tab(eddy, latest)];
    await eddy.visit(sceneOf("first"));
    tabs[0].become(fresh("first"));
    let [tab] = tabs;

    /** Waits until the browser holds the tab's run, as it does within moments of a pause or on leaving the page. */
    async function stored() {
      await tab.eddy.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      const ends = async () => {
        const key = await tab.eddy.page.evaluate(() => history.state.work);
        const { run, before } = (await tab.eddy.drafts()).find(({ id }) => id === key)?.work.readings ?? noReadings();
        return [endOf(run), endOf(before)];
      };
      await expect.poll(ends, { intervals: [30, 100] }).toEqual([tab.work.time, tab.work.before]);
    }

    const commands = {
      async stroke() {
        const place = 20 + (places++ % 30);
        await tab.eddy.page.mouse.click(...(await tab.eddy.clientOf((place + 0.5) / 2, 9)));
        tab.become({ ...tab.work, springs: [...tab.work.springs, place] }, "stroke");
      },
      async slider() {
        const g = 1 + random(20);
        await tab.eddy.type("Gravity", g);
        tab.become({ ...tab.work, g });
      },
      async run() {
        const steps = 1 + random(6);
        await tab.eddy.call("step", steps);
        tab.become({ ...tab.work, time: tab.work.time + steps / 4 });
      },
      undo: () => tab.travel("Undo", "past", "future"),
      redo: () => tab.travel("Redo", "future", "past"),
      async restart() {
        await tab.eddy.press("Restart");
        tab.become(rerun(tab.work), "load");
      },
      async reset() {
        await tab.eddy.press("Reset");
        const lineage = isEdited(tab.work) ? {} : tab.work.lineage;
        tab.become({ ...rerun(tab.work), springs: [], g: 10, lineage }, "load");
      },
      async open() {
        const name = `file ${names++}`;
        await tab.eddy.open(`${name}.json`, JSON.stringify(sceneOf(name)));
        tab.become(fresh(name), "load");
      },
      async link() {
        const name = `link ${names++}`;
        await tab.eddy.page.goto(tab.eddy.home + (await encodeLink(sceneOf(name))));
        tab.become(fresh(name), "load");
      },
      async reload() {
        await stored();
        await tab.eddy.page.reload();
        await tab.eddy.ready();
        [tab.past, tab.future] = [[], []];
        tab.become(rerun(tab.work));
      },
      /** The first time, a second tab opens the plain address just after a stroke, and so gets that very work. */
      async otherTab() {
        if (tabs.length === 1) {
          await commands.stroke();
          await tab.check("before the second tab");
          await stored();
          tabs.push(new Tab(new Playground(await page.context().newPage(), site), latest));
          await tabs[1].eddy.visit();
          tabs[1].work = { ...rerun(tab.work), lineage: {} };
        }
        tab = tabs.find((other) => other !== tab);
        await tab.eddy.page.bringToFront();
      },
    };
    const choices = [...Object.keys(commands), "stroke", "stroke", "run", "run", "undo", "undo", "restart"];

    const trail = [];
    for (let count = 0; count < commandCount; count++) {
      trail.push(choices[random(choices.length)]);
      await commands[trail.at(-1)]();
      await tab.check(trail.join(" "));
      const wanted = [...latest.values()].filter(isEdited).map(builtOf);
      const kept = async () => (await eddy.kept()).map((scene) => JSON.stringify(seen(scene)));
      await expect
        .poll(kept, { message: trail.join(" "), intervals: [30, 100] })
        .toEqual(expect.arrayContaining(wanted));
    }
  });
}
