// Whether a newer qipai is out. The room asks the release source, and only if one is set.

import type { UpdateStatus } from "../generated/room";
import { ask } from "./api";
import { recall, remember } from "./stored";

class Updates {
  now = $state.raw<UpdateStatus>();
  busy = $state<"check" | "install" | "source">();
  #ignored = $state(recall("ignored", ""));

  /** The version that the dot stands for. */
  get offered(): string | undefined {
    const newer = this.now?.newer;
    return newer && !newer.installed && newer.version !== this.#ignored ? newer.version : undefined;
  }

  async look(): Promise<void> {
    this.now = await ask<UpdateStatus>("/update");
  }

  async run(job: "check" | "install" | "source", body: object = {}): Promise<void> {
    this.busy = job;
    try {
      this.now = await ask<UpdateStatus>(`/update/${job}`, { body });
      this.ignore("");
    } finally {
      this.busy = undefined;
    }
  }

  ignore(version: string): void {
    remember("ignored", (this.#ignored = version));
  }
}

export const updates = new Updates();
