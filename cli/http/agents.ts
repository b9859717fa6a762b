// A bundled CommonJS package has no named exports when it is imported on demand, so this module is imported instead.
export { HttpProxyAgent } from 'http-proxy-agent';
export { HttpsProxyAgent } from 'https-proxy-agent';
export { SocksProxyAgent } from 'socks-proxy-agent';
