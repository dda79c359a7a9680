# With TRAILHAND_DOMAIN set, in the environment or in .env, this serves that name over HTTPS.
# Without it, this serves the local network over http. See docs/server.md.
name: trailhand

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates by itself

services:
  trailhand:
    <<: *service
    build: .
    init: true
    cap_drop: [ALL]
    environment:
      TRAILHAND_PUBLIC_URL: ${TRAILHAND_PUBLIC_URL:-${TRAILHAND_DOMAIN:+https://${TRAILHAND_DOMAIN}}}
      # Believe Caddy about each player's address and scheme. Safe only while this service
      # publishes no port.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - data:/data

  caddy:
    <<: *service
    image: caddy:2.11
    depends_on: [trailhand]
    environment:
      CADDY_SITE: ${TRAILHAND_DOMAIN:-:80}
    ports:
      - "80:80"
      - "443:443"
      # Caddy again: with no domain, the judge's link is printed as http://localhost:8000/...
      - "8000:80"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
