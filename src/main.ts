import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/shell/app';
import { appConfig } from './app/app.config';
import { trustOwnScripts } from './app/trusted-types';

trustOwnScripts();
bootstrapApplication(App, appConfig).catch((error) => console.error(error));
