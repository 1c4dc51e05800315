import { t } from "../i18n";
import { Field } from "../ui/forms";

export function AddressField(props: { value: string; onChange: (address: string) => void }) {
  return <Field type="email" label={t().mail.address} autocomplete="email" required {...props} />;
}
