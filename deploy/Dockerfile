# Copies only, so an image for another processor needs no emulation. The Makefile passes the site as the context.
FROM nginx:alpine
COPY --from=deploy nginx.conf /etc/nginx/nginx.conf
COPY . /usr/share/nginx/html
USER 101
EXPOSE 8080
ENTRYPOINT ["nginx", "-e", "stderr", "-g", "daemon off;"]
