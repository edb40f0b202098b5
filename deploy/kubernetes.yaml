# `make manifest` prints this with its variables filled in, and `make deploy` applies it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "${NAME}"
  namespace: "${NAMESPACE}"
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      app: "${NAME}"
  template:
    metadata:
      labels:
        app: "${NAME}"
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 101
        runAsGroup: 101
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: nginx
          image: "${IMAGE}"
          imagePullPolicy: Always
          ports:
            - name: http
              containerPort: 8080
          # An ingress goes on sending requests for a moment after a pod is told to stop.
          lifecycle:
            preStop:
              exec:
                command: [sleep, "10"]
          readinessProbe:
            httpGet:
              path: /
              port: http
            periodSeconds: 5
          livenessProbe:
            httpGet:
              path: /
              port: http
            periodSeconds: 20
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 20m
              memory: 32Mi
            limits:
              cpu: "1"
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: "${NAME}"
  namespace: "${NAMESPACE}"
spec:
  selector:
    app: "${NAME}"
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: "${NAME}"
  namespace: "${NAMESPACE}"
spec:
  ingressClassName: "${INGRESS_CLASS}"
  tls:
    - hosts: ["${HOST}"]
      secretName: "${NAME}-tls"
  rules:
    - host: "${HOST}"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: "${NAME}"
                port:
                  name: http
