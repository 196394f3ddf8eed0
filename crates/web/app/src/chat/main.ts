// The table as an MCP App: one script, for a frame inside a chat.

import { mount } from "svelte";

import Embedded from "./Embedded.svelte";
import "../style.css";

mount(Embedded, { target: document.body });
