import { Archive, BookOpen, History, QrCode, Tv } from "lucide";
import { icons } from "../js/icons.js";

Object.assign(icons, {
  archive: Archive,
  book: BookOpen,
  display: Tv,
  history: History,
  share: QrCode,
});
