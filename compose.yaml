services:
  bot:
    build: .
    restart: unless-stopped
    environment:
      NOVUSS_TOKEN: ${NOVUSS_TOKEN:?Put NOVUSS_TOKEN in .env}
      NOVUSS_ORGANISERS: ${NOVUSS_ORGANISERS:-}
      NOVUSS_API_URL: ${NOVUSS_API_URL:-}
    ports:
      - "8080:8080" # the foyer screen
    volumes:
      - data:/data

volumes:
  data:
