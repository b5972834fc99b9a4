instructor-title = Für Lehrende
