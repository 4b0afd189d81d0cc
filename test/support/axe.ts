import { AxeBuilder } from "@axe-core/playwright";

export async function violations({ page }) {
  // The legacy mode spares a second page for each check; it only lacks cross-origin frames.
  const results = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
