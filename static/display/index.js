import { Maximize } from "lucide";
import { provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";

icons.fullscreen = Maximize;

provide("fullscreen", () => {
  if (!document.fullscreenEnabled) throw new Error("This browser has no full screen for pages.");
  const page = document.documentElement;
  return document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen();
});
