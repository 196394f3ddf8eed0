import { mount } from "svelte";

import App from "./App.svelte";
import { takeStartingFile } from "./room/desktop";
import { openFile } from "./room/route.svelte";
import "./style.css";

const file = takeStartingFile();
if (file) openFile(file);
mount(App, { target: document.body });
