// A lesson teaches one game's standard rules in short steps, each with a picture.

import type { Component } from "svelte";

export interface Step {
  title: string;
  picture: Picture;
  paragraphs: string[];
  question?: Question;
}

/** A question with the answer yes or no, by which readers check that they have understood a step. */
export interface Question {
  text: string;
  answer: boolean;
  reason: string;
}

interface Picture {
  Drawing: Component<object>;
  props: object;
}

/** Pairs a component with its props, and erases their type once it has been checked. */
export function picture<Props extends object>(Drawing: Component<Props>, props: NoInfer<Props>): Picture {
  return { Drawing: Drawing as unknown as Component<object>, props };
}
