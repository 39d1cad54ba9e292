//! What every service needs: settings, database, bus, auth, telemetry and shutdown.
