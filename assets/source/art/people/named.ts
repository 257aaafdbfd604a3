/** The same sprites, each named `subject/action`. */
export function named<T>(subjects: Record<string, Record<string, T>>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(subjects).flatMap(([subject, actions]) =>
      Object.entries(actions).map(([action, sprite]) => [`${subject}/${action}`, sprite]),
    ),
  );
}
