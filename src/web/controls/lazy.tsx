import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Sheet } from "./sheet.js";

/** A component whose script is loaded when it is first drawn. */
export function lazy<Props extends { readonly onClose: () => void }>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props) {
    const [hasSettled, setSettled] = useState(false);
    useLayoutEffect(() => {
      if (Loaded) return;
      load()
        .then((component) => {
          Loaded = component;
        }, Boolean)
        .then(() => setSettled(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return (
      hasSettled && (
        <Sheet title="No connection" onClose={props.onClose}>
          <p role="alert">This part could not be loaded. Reload the page when you are back online.</p>
        </Sheet>
      )
    );
  };
}
