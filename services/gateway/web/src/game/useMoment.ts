import { useEffect, useState } from "preact/hooks";

/** Is true for a while after a component appears. Unlike an animation, this also ends under reduced motion. */
export function useMoment(ms: number): boolean {
  const [lasting, setLasting] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(false), ms);
    return () => clearTimeout(timer);
  }, []);
  return lasting;
}
