// Words in the reader's language. A page that is not in English loads Django's catalogue first.
const catalogue = () => globalThis.django;

const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]);

export function gettext(text, values) {
  return fill(catalogue()?.gettext(text) ?? text, values);
}

export function pgettext(context, text, values) {
  return fill(catalogue()?.pgettext(context, text) ?? text, values);
}

// `count` chooses the form, and fills %(count)s.
export function ngettext(one, many, count, values) {
  const text = catalogue()?.ngettext(one, many, count) ?? (count == 1 ? one : many);
  return fill(text, { count, ...values });
}

export function listed(items) {
  const { lang } = document.documentElement;
  return new Intl.ListFormat(lang == "en" ? "en-GB" : lang).format(items);
}
