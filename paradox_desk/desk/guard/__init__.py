"""What every edit passes through, so that secrets stay secret and reveals are logged."""
