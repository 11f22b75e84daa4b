FROM python:3.12-slim
WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY README.md pyproject.toml ./
COPY api api
COPY bots bots
COPY cli cli
COPY engine engine
COPY rftg rftg
COPY service service
COPY workers workers
RUN pip install --no-cache-dir --no-deps . && useradd --create-home rftg
USER rftg
WORKDIR /home/rftg
EXPOSE 8000
CMD ["rftg", "api", "--host", "0.0.0.0", "--port", "8000"]
