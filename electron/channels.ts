export const CALL_CHANNEL = 'hatsubai:call';
export const EVENT_CHANNEL = 'hatsubai:event';
