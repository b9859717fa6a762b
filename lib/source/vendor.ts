const VENDORS: [RegExp, string][] = [
  [/-eks-/, 'EKS'],
  [/-gke\./, 'GKE'],
  [/\+k3s/, 'k3s'],
  [/\+rke2/, 'RKE2'],
  [/\+k0s/, 'k0s'],
  [/\+vmware/, 'Tanzu'],
  [/\+IKS/, 'IKS'],
  [/-aliyun/, 'ACK'],
  [/-tke\./, 'TKE'],
  [/\+[\da-f]{7,}$/, 'OpenShift'],
];

/** The vendor that a server's version names. AKS and many others name none. */
export function vendorOf(gitVersion: string | undefined): string | null {
  return VENDORS.find(([pattern]) => pattern.test(gitVersion ?? ''))?.[1] ?? null;
}
