/** The languages in which the template has a referee and bots. */
export const TEMPLATE_LANGUAGES = ["python", "javascript"] as const;
export type TemplateLanguage = (typeof TEMPLATE_LANGUAGES)[number];
