import { missingPart } from "../onDemand";
import { Dialog } from "./Dialog";
import { ErrorNote } from "./Status";

/** Stands in for a dialog whose code could not be fetched. */
export function MissingDialog(props: { title: string; onClose: () => void }) {
  return (
    <Dialog {...props}>
      <ErrorNote {...missingPart} />
    </Dialog>
  );
}
