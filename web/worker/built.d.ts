// tools/web/offline.py writes these at the top of service-worker.js.

declare const VERSION: string;
declare const PAGE: string;
declare const CHECKSUMS: Record<string, string>;
