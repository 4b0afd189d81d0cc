import { useState } from "preact/hooks";
import { readStored, store } from "./storage.js";

/** Each is stored under its own name, as one of these words. The first is the default. */
const CHOICES = {
  sound: ["on", "off"],
  outcomes: ["off", "on"],
  theme: ["system", "light", "dark"],
} as const;

type Name = keyof typeof CHOICES;
type Choice<Of extends Name> = (typeof CHOICES)[Of][number];

export function usePreference<Of extends Name>(name: Of): [Choice<Of>, (choice: Choice<Of>) => void] {
  const choices: readonly Choice<Of>[] = CHOICES[name];
  const [chosen, setChosen] = useState(
    () => choices.find((choice) => choice === readStored(name)) ?? CHOICES[name][0],
  );
  return [
    chosen,
    (choice) => {
      store(name, choice);
      setChosen(choice);
    },
  ];
}
