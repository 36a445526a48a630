services:
  bot:
    build: .
    restart: unless-stopped
    environment:
      NOVUSS_TOKEN: ${NOVUSS_TOKEN:?Put NOVUSS_TOKEN in .env}
      NOVUSS_ORGANISERS: ${NOVUSS_ORGANISERS:-}
    ports:
      - "8080:8080" # the foyer screen
    volumes:
      - data:/data

volumes:
  data:
