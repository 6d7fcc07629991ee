// The worker of one figure. The page hands it the compiled module, so it fetches nothing.
import { Session } from "./element/session.js";
import { build } from "./generated/build.js";

onmessage = ({ data: module }) => {
  const session = new Session(module);
  onmessage = async ({ data: [name, args] }) => postMessage(await session.answer(name, args));
  postMessage(build);
};
onmessageerror = () => postMessage(null);
