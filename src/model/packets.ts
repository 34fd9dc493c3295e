// What the network adds to a message that is sent alone.

/** The largest IP packet on Ethernet, headers included. */
export const PACKET_BYTES = 1500;

/** The headers of IPv4 (20 bytes) and of the transport, without options. */
export const HEADER_BYTES = { UDP: 28, TCP: 40 };
