// The entry point of the room's web app.

import { mount } from "svelte";

import App from "./App.svelte";
import { takeStartupFile } from "./room/desktop";
import { takeStartupLanguage } from "./room/language";
import { openFile } from "./room/route.svelte";
import { guardAgainstSecondTaps } from "./room/taps";
import "./style.css";

guardAgainstSecondTaps();
takeStartupLanguage();
const file = takeStartupFile();
if (file) openFile(file);
mount(App, { target: document.body });
