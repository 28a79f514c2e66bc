import type { ComponentProps, ReactElement, ReactNode } from "react";

/** An input or a select, with its label above it. */
export function Field({ label, children }: { label: ReactNode; children: ReactNode }): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

type Labelled<Control extends "input" | "select"> = Omit<ComponentProps<Control>, "onChange"> & {
  readonly label: ReactNode;
  readonly onChange: (value: string) => void;
};

export function InputField({ label, onChange, ...input }: Labelled<"input">): ReactElement {
  return (
    <Field label={label}>
      <input {...input} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

export function SelectField({ label, onChange, ...select }: Labelled<"select">): ReactElement {
  return (
    <Field label={label}>
      <select {...select} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

/** A select's options. Each one's value is the item, or its id if it has one. */
export function optionsOf<Item extends string | number | { readonly id: string }>(
  items: readonly Item[],
  nameOf: (item: Item) => ReactNode = String,
): ReactElement[] {
  return items.map((item) => {
    const value = String(typeof item === "object" ? item.id : item);
    return (
      <option key={value} value={value}>
        {nameOf(item)}
      </option>
    );
  });
}
