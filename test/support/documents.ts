/** The text of a contract file. `yaml` starts on line 3. */
export const contractFile = (yaml: string): string => `---\ntype: contract\n${yaml.trim()}\n---\n`;

export const ruleFile = (yaml: string): string => `---\ntype: routing_rule\n${yaml.trim()}\n---\n`;
