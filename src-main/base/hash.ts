import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** The SHA-256 of bytes, or of a text's UTF-8, in hexadecimal. */
export function hashOf(content: Uint8Array | string): string {
  return bytesToHex(sha256(content));
}
