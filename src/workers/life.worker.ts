import { createPool, isHelper, serveAsHelper } from './helpers';
import { serve } from './lifeline';
import { SessionHost } from './session-host';

if (isHelper()) serveAsHelper();
else serve(new SessionHost(createPool()));
