import { t } from "./texts";
import { Field } from "../ui/forms";

export function AddressField(props: { value: string; onChange: (address: string) => void }) {
  return <Field type="email" label={t().mail.address} autocomplete="email" required {...props} />;
}
