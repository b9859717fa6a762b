import { expect, test } from 'vitest';
import { api } from '@/e2e/support/sources';
import { swaggerResources } from './swagger';

const named = (kind) => ({ 'x-kubernetes-group-version-kind': { kind } });
const answering = (type) => ({ responses: { 200: { schema: { $ref: `#/definitions/io.k8s.api.v1.${type}` } } } });

test('only collections are resources, with or without the kind extension', () => {
  const paths = {
    '/api/v1/': { get: answering('APIResourceList') },
    '/api/v1/namespaces': { get: named('Namespace') },
    '/api/v1/namespaces/{namespace}/pods': { post: named('Pod') },
    '/api/v1/pods': { get: named('Pod') },
    '/api/v1/watch/pods': { get: named('Pod') },
    '/api/v1/namespaces/{name}/finalize': { post: named('Namespace') },
    '/api/v1/namespaces/{namespace}/pods/{name}/eviction': { post: named('Eviction') },
    '/apis/batch/v1/namespaces/{namespace}/jobs': { get: answering('JobList') },
  };
  expect(swaggerResources({ swagger: '2.0', paths })).toEqual([
    api('v1 namespaces Namespace', { namespaced: false }),
    api('v1 pods Pod', { namespaced: true }),
    api('batch/v1 jobs Job', { namespaced: true }),
  ]);
});
