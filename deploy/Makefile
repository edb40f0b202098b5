# make all REGISTRY=<registry> HOST=<public name> NAMESPACE=<namespace> [GAME=kronkorken]
# Without GAME the whole arcade is served; with it, that game stands at the root.

# Shells such as zsh export HOST, and that must not decide where a release goes.
REGISTRY :=
HOST :=
NAMESPACE :=
GAME :=
NAME := $(or $(GAME),pocket-arcade)
TAG := latest
PLATFORM := linux/amd64
INGRESS_CLASS := nginx

HERE := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
IMAGE = $(REGISTRY)/$(NAME):$(TAG)

needs = $(foreach name,$1,$(if $(strip $($(name))),,$(error Set $(name), as in: make $(MAKECMDGOALS) $(name)=...)))

.PHONY: all settings compile build tag push manifest deploy
.NOTPARALLEL:

all: settings compile build tag push deploy

settings:
	$(call needs,REGISTRY HOST NAMESPACE)

compile:
	cd "$(HERE)/.." && npm run -s setup && npm run -s build -- $(GAME) $(if $(HOST),--site https://$(HOST)/) $(if $(GAME),--at-root)

build:
	docker build --no-cache --platform $(PLATFORM) --build-context deploy="$(HERE)" \
		-f "$(HERE)/Dockerfile" -t $(NAME):$(TAG) "$(HERE)/../dist/web/$(GAME)"

tag:
	$(call needs,REGISTRY)
	docker tag $(NAME):$(TAG) $(IMAGE)

push:
	$(call needs,REGISTRY)
	docker push $(IMAGE)

FILL = sed -e 's|$${NAME}|$(NAME)|g' -e 's|$${IMAGE}|$(IMAGE)|g' -e 's|$${HOST}|$(HOST)|g' \
	-e 's|$${NAMESPACE}|$(NAMESPACE)|g' -e 's|$${INGRESS_CLASS}|$(INGRESS_CLASS)|g' "$(HERE)/kubernetes.yaml"

manifest: settings
	@$(FILL)

# The restart pulls the image again when its tag has not changed.
deploy: settings
	$(FILL) | kubectl apply -f -
	kubectl rollout restart deployment/$(NAME) -n $(NAMESPACE)
	kubectl rollout status deployment/$(NAME) -n $(NAMESPACE)
