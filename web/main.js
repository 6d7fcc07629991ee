// The playground: one <eddy-sim> that fills the window, and the controls around it.
import "./eddy.js";
import { openFirst } from "./playground/address.js";
import { mountAutosave } from "./playground/autosave.js";
import { mountBodies } from "./playground/bodies.js";
import { byId } from "./playground/dom.js";
import { mountFiles } from "./playground/files.js";
import { mountGallery } from "./playground/gallery.js";
import { mountGauges } from "./playground/gauges/gauges.js";
import { addIcons } from "./playground/icons.js";
import { mountKeys } from "./playground/keys.js";
import { mountNotice, notify } from "./playground/notice.js";
import { mountProbe } from "./playground/probe.js";
import { mountReadout } from "./playground/readout.js";
import { Session } from "./playground/session.js";
import { mountSettings } from "./playground/settings.js";
import { mountSharing } from "./playground/share/dialog.js";
import { mountTips } from "./playground/tips.js";
import { mountToolbar } from "./playground/toolbar.js";
import { mountTransport } from "./playground/transport.js";
import { mountViewport } from "./playground/viewport.js";

const sim = /** @type {import("./eddy.js").EddySim} */ (byId("sim"));
const session = new Session(sim);
sim.addEventListener("error", ({ detail }) => notify(detail.message));

byId("waiting").remove();
addIcons();
mountNotice();
mountTips();
mountReadout(session);
mountProbe(session, mountGauges(session));
mountSharing(session);
mountFiles(session);
mountAutosave(session);
mountKeys([mountGallery, mountTransport, mountToolbar, mountSettings, mountBodies].flatMap((mount) => mount(session)));
// Last, because it measures the room that the others leave.
mountViewport(session);
openFirst(session);
