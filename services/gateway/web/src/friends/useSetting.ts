import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";

/** A stored setting for a control, which follows the hand at once, and the server again from its next word on. */
export function useSetting<T>(stored: T, save: (value: T) => Promise<unknown>) {
  const [asked, setAsked] = useState<{ value: T; before: T }>();
  if (asked && asked.before !== stored) setAsked(undefined);
  const { run, error } = useAction(async (value: T) => {
    setAsked({ value, before: stored });
    await save(value).catch((failure: unknown) => {
      setAsked(undefined);
      throw failure;
    });
  });
  return { value: asked ? asked.value : stored, onChange: run, error };
}
