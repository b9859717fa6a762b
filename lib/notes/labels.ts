/** Most pressing first. */
export const IMPACTS = ['breaking', 'deprecation', 'behaviour', 'info'] as const;
export type Impact = (typeof IMPACTS)[number];

export const AUDIENCES = ['workloads', 'nodes', 'control-plane', 'kubeadm', 'developers'] as const;
export type Audience = (typeof AUDIENCES)[number];
