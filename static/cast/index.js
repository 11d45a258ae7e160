import { Copy, Send } from "lucide";
import { icons } from "../js/icons.js";

Object.assign(icons, { copy: Copy, send: Send });
