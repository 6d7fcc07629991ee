// The worker of one figure. The page hands it the compiled module, so nothing depends on this file's own address.
import { Session } from "./element/session.js";
import { build } from "./generated/build.js";

self.onmessageerror = () => postMessage(null);
self.onmessage = () => {
  const session = new Session();
  self.onmessage = async ({ data: [name, args] }) => postMessage(await session.answer(name, args));
  self.onmessageerror = async () => postMessage(await session.answer("unreadable", []));
  postMessage(build);
};
