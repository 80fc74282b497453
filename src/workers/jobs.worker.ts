import { expose } from 'comlink';
import { JobHost } from './jobs/job-host';

expose(new JobHost());
