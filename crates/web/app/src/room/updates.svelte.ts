// Whether a newer qipai is out. The room asks the release source, and only if one is set.

import type { UpdateStatus } from "../generated/room";
import { request } from "./api";
import { loadStored, saveStored } from "./storage";

class UpdateStore {
  status = $state.raw<UpdateStatus>();
  busy = $state<"check" | "install" | "source">();
  #ignored = $state(loadStored("ignored", ""));

  /** The newer version that a dot announces, unless it is installed or ignored. */
  get offered(): string | undefined {
    const newer = this.status?.newer;
    return newer && !newer.installed && newer.version !== this.#ignored ? newer.version : undefined;
  }

  async load(): Promise<void> {
    this.status = await request<UpdateStatus>("/update");
  }

  async run(job: "check" | "install" | "source", body: object = {}): Promise<void> {
    this.busy = job;
    try {
      this.status = await request<UpdateStatus>(`/update/${job}`, { body });
      this.ignore("");
    } finally {
      this.busy = undefined;
    }
  }

  ignore(version: string): void {
    this.#ignored = version;
    saveStored("ignored", version);
  }
}

export const updates = new UpdateStore();
