import path from 'node:path'

/** The built renderer, which both hosts serve. */
export const PAGES_FOLDER = path.join(import.meta.dirname, '../renderer')

export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')
