// The playground: one <eddy-sim> that fills the window, and the controls around it.
import "./eddy.js";
import { openFirst } from "./playground/address.js";
import { mountAutosave } from "./playground/autosave.js";
import { mountBodies } from "./playground/bodies.js";
import { mountCamera } from "./playground/camera.js";
import { byId } from "./playground/dom.js";
import { mountFiles } from "./playground/files.js";
import { mountGallery } from "./playground/gallery.js";
import { mountGauges } from "./playground/gauges/gauges.js";
import { addIcons } from "./playground/icons.js";
import { mountKeys } from "./playground/keys.js";
import { mountLook } from "./playground/look.js";
import { mountModels } from "./playground/models.js";
import { mountNotice, notify } from "./playground/notice.js";
import { mountPanel } from "./playground/panel.js";
import { mountParameters } from "./playground/parameters.js";
import { mountProbe } from "./playground/probe.js";
import { mountReadout } from "./playground/readout.js";
import { Session } from "./playground/session.js";
import { mountSharing } from "./playground/share/dialog.js";
import { mountStamp } from "./playground/stamp.js";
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
mountModels(session);
mountReadout(session);
mountParameters(session);
mountCamera(session);
mountProbe(session, mountGauges(session));
mountSharing(session);
mountAutosave(session);
const stamp = mountStamp(session);
mountFiles(session, stamp.offer);
mountKeys([
  ...mountToolbar(session, stamp.button),
  ...[mountGallery, mountTransport, mountLook, mountPanel, mountBodies].flatMap((mount) => mount(session)),
]);
// Last, because it measures the room that the others leave.
mountViewport(session);
openFirst(session);
